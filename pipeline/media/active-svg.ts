/**
 * In a question an SVG is an image, and inert. But its address can be opened as a page, where a
 * script in it would run with the site's storage at hand.
 */
export function canRunCode(svg: string): boolean {
  const decoded = svg
    .replace(/&#(x[\da-f]{1,8}|\d{1,8});/gi, (_, code: string) =>
      String.fromCharCode(Number(`0${code}`)),
    )
    .replace(/(?<=[\w:])[\t\r\n]+(?=[\w:]*:)/g, '');
  const hiddenMarkup =
    /\0|<\?xml-stylesheet|<!ATTLIST|<!ENTITY\s+(?!\w+\s+"https?:\/\/[\w./-]*"\s*>)/i;
  const activeMarkup =
    /<(?:[^\s<>:]+:)?(?:script|iframe|frame|embed|object|handler|form|meta)[\s/>]|[\s"']on[a-z]+\s*=|javascript:/i;
  return hiddenMarkup.test(svg) || activeMarkup.test(svg) || activeMarkup.test(decoded);
}
