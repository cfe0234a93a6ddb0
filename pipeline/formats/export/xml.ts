// xast-util-to-xml leaves "]]>" in a text, which is not well-formed, and code can hold that.

const ENTITIES = new Map(Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }));

/** Also drops the control codes that XML forbids. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"\uFFFE\uFFFF]|[^\P{Cc}\n\t]/gu, (sign) => ENTITIES.get(sign) ?? '');
}

/** Written XML, a line at a time. */
export type Xml = string[];

type Attributes = Record<string, string>;

function opening(name: string, attributes: Attributes): string {
  return [
    name,
    ...Object.entries(attributes).map(([key, value]) => `${key}="${escapeXml(value)}"`),
  ].join(' ');
}

/** An element that holds text. */
export function leaf(name: string, text: string | number = '', attributes: Attributes = {}): Xml {
  return [
    text === ''
      ? `<${opening(name, attributes)}/>`
      : `<${opening(name, attributes)}>${escapeXml(String(text))}</${name}>`,
  ];
}

/** An element that holds elements. */
export function branch(name: string, children: Xml[], attributes: Attributes = {}): Xml {
  return [
    `<${opening(name, attributes)}>`,
    ...children.flat().map((line) => `  ${line}`),
    `</${name}>`,
  ];
}

export function xmlFile(root: Xml): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root.join('\n')}\n`;
}
