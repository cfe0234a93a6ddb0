import { getFormatFromId } from 'numfmt';
import { childOf, childrenOf, tagsIn, type Tag } from '../../markup.ts';

export interface Font {
  look: string[];
  /** "sup" or "sub". */
  shift?: string;
}

export interface Style {
  numberFormat: string;
  font: Font;
  fill: string[];
}

/** Excel allows no longer one. */
const LONGEST_FORMAT = 255;
const TRAITS = Object.entries({ b: 'bold', u: 'underlined', i: 'italic', strike: 'struck' });

export function stylesOf(part: Tag): Style[] {
  const listed = (list: string, item: string): Tag[] => childrenOf(tagsIn(part, list)[0], item);
  const own = new Map(
    listed('numfmts', 'numfmt').map(({ attributes }) => [
      Number(attributes.numFmtId),
      attributes.formatCode?.slice(0, LONGEST_FORMAT),
    ]),
  );
  const fonts = listed('fonts', 'font').map(fontOf);
  const fills = listed('fills', 'fill').map(fillOf);
  return listed('cellxfs', 'xf').map(
    ({ attributes: { numFmtId = 0, fontId = 0, fillId = 0 } }) => ({
      // The built-in short date follows the reader's country, so it is written in the way that all can read.
      numberFormat:
        own.get(Number(numFmtId)) ??
        getFormatFromId(Number(numFmtId)).replace('m/d/yyyy', 'yyyy-mm-dd'),
      font: fonts[Number(fontId)] ?? { look: [] },
      fill: fills[Number(fillId)] ?? [],
    }),
  );
}

export function fontOf(font: Tag): Font {
  const traits = TRAITS.filter(([name]) => {
    const tag = childOf(font, name);
    return tag && !/^(0|false|none)$/.test(tag.attributes.val ?? '');
  });
  const colour = colourOf(childOf(font, 'color'));
  const isBlack = /^(|theme 1|indexed (0|8|64)|([0-4].){3})$/.test(colour);
  return {
    look: [...traits.map(([, trait]) => trait), ...(isBlack ? [] : [`ink ${colour}`])],
    shift: /^su[bp]/.exec(childOf(font, 'vertalign')?.attributes.val ?? '')?.[0],
  };
}

function fillOf(fill: Tag): string[] {
  const pattern = childOf(fill, 'patternfill');
  const colour = colourOf(childOf(pattern, 'fgcolor'));
  const isWhite = /^(|theme 0|indexed (1|9|65)|FFFFFF)$/.test(colour);
  return isWhite || pattern?.attributes.patternType === 'none' ? [] : [`fill ${colour}`];
}

function colourOf(colour: Tag | undefined): string {
  const { rgb, theme, tint, indexed } = colour?.attributes ?? {};
  if (rgb) return rgb.slice(-6).toUpperCase();
  if (theme) return `theme ${theme}${Number(tint) ? ` ${Number(tint).toFixed(2)}` : ''}`;
  return indexed ? `indexed ${indexed}` : '';
}
