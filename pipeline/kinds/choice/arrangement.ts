import type { Arrangement } from '../../../schemas/challenge.ts';
import { prose, type RichText } from '../../markdown/rich-text.ts';
import { areLinking, referenceOf, type Reference } from './about-options.ts';

// Shuffling must never make an option false. A wrong guess here only leaves options in the
// author's order, so the patterns lean towards matching.

const anyOf = (...phrases: string[]): RegExp => new RegExp(phrases.join('|'), 'i');

const ABOUT_THE_REST = anyOf(
  String.raw`\b(all|none|neither|both|any|either|each|one) (of )?(the |these |those )?(\w+ )?(above|foregoing|preceding|previous|mentioned|listed|others)\b`,
  String.raw`^(all|none|neither|both|any|either) (of )?(these|those|them|this|(the )?(\w+ )?(answers?|options?|choices?|statements?))\b`,
  String.raw`^(all|none|neither|both|no answer)( (is|are) (correct|true|right|false|wrong))?\W*$`,
  String.raw`^(alle|ingen|begge|intet|alt)\b.*(ovenstående|ovenfor|nævnte|disse|af dem|svar|mulighed|dele)`,
  String.raw`^(alle|keine[rs]?|beide|nichts)\b.*(oben|obig|genannt|antworten|davon)`,
  String.raw`^(toute?s|tous|aucune?)\b.*(ci-dessus|réponses|précédent)`,
  String.raw`^(tod[ao]s|ningun[ao]|nenhuma?|amb[ao]s)\b.*(anteriores|acima|respuestas|respostas|alternativas|opciones)`,
  String.raw`^(tutte|nessuna)\b.*(precedenti|risposte)`,
  String.raw`^([ув]сі|все|жод|ни |нічого|ничего).*(вище|выше|перелічен|перерахован|перечислен|з цих|из этих|відповід|ответ|варіант)`,
  '^(以上|上述|这些(选项|答案)|都不|全部都)',
  '(उपरोक्त|उपर्युक्त|ऊपर के सभी|इनमें से (कोई|सभी)|ये सभी|सभी उत्तर)',
);
const ABOUT_A_NEIGHBOUR = anyOf(
  String.raw`\b(option|answer|choice)s? (above|below)\b`,
  String.raw`\b(previous|next|first|second|third|last)( two| three)? (option|answer|choice)s?\b`,
  String.raw`\b(all|none) of the (below|following)\b`,
  String.raw`\b(same as|like|as|see) above\b`,
);
/** Circled and full-width labels. */
const WIDE_SIGN = /[①-⑨Ａ-Ｚａ-ｚ１-９]/g;
const NAMED_OPTION =
  /\b(?:[Oo]ption|[Aa]nswer|[Cc]hoice|[Ss]var|[Mm]ulighed)(?:s|er)?(?: is|:)? \(?([A-H]|[a-h](?=\)|\.|,| is| and| er| og)|[1-8])(?![\p{L}\p{N}'’+#])/u;
const JOINING_WORD =
  /^(both|and|or|neither|nor|either|only|all|of|the|but|not|are|is|correct|true|above|options?|answers?|choices?|både|og|eller|hverken|kun|er|rigtige?|und|oder|sowohl|als|auch|et|ou|y|o|і|та|и|और|दोनों)$/i;

/** The position that a label such as "B", "(b)" or "2." stands for. */
export function labelIndex(text: string): number | undefined {
  const sign = /^(?:\w+ )?\(?([a-z1-9])[.):]?$/i.exec(text)?.[1]?.toLowerCase();
  if (!sign) return undefined;
  return /\d/.test(sign) ? Number(sign) - 1 : sign.charCodeAt(0) - 'a'.charCodeAt(0);
}

interface Clues {
  shuffle: boolean;
  /** The options stood under labels, which were dropped. */
  hadLabels: boolean;
  /** The prompt, feedback and explanation, which may name an option. */
  surroundings: string;
}

export function arrange(
  options: RichText[],
  clues: Clues,
): { arrangement: Arrangement; lasts: boolean[] } {
  const texts = options.map((option) =>
    prose(option).replace(WIDE_SIGN, (sign) => sign.normalize('NFKC')),
  );
  const references = texts.map(referenceOf);
  const lastOrdinary = references.lastIndexOf(undefined);
  const lasts = texts.map((text, index) => {
    const reference = references[index];
    // A lone "nada" among other words is one of them.
    const standsLast = lastOrdinary > 0 && index > lastOrdinary;
    const isAboutRest = reference === 'rest' || (reference !== undefined && standsLast);
    return isAboutRest || (text.length < 80 && ABOUT_THE_REST.test(text));
  });
  const arrangement = arrangementOf(texts, references, lasts, clues);
  return { arrangement, lasts: lasts.map((last) => last && arrangement === 'shuffled') };
}

function arrangementOf(
  texts: string[],
  references: (Reference | undefined)[],
  lasts: boolean[],
  { shuffle, hadLabels, surroundings }: Clues,
): Arrangement {
  const named = texts.map((text) => namedPositions(text, texts.length));
  const labelled = texts.filter(
    (text, index) =>
      labelIndex(/^\(?[A-Za-z][.):](?= |$)|^[A-Z](?= §|\n|$)/.exec(text)?.[0] ?? '') === index,
  );
  if (labelled.length === texts.length) return 'fixed';

  // Letters that name options which themselves name letters belong to a list in the prompt.
  const signs = named.flat();
  if (signs.length > 0) {
    const namesOptions = signs.every(({ index }) => named[index]?.length === 0);
    return namesOptions && signs.some(({ byLetter }) => byLetter) ? 'lettered' : 'fixed';
  }
  const mention = NAMED_OPTION.exec(surroundings)?.[1];
  if (mention && (labelIndex(mention) ?? Infinity) < texts.length && !/\d/.test(mention))
    return 'lettered';
  if (
    hadLabels &&
    (labelled.length > 0 ||
      /(?<![\w`-])[B-F](?![\w`+#-])/.test(surroundings.replace(/^\s*[B-F]\s*$/gm, '')))
  )
    return 'lettered';

  const namesNumber = /\b(option|choice) \(?[1-8]\b/i.test(surroundings);
  // "Both of the above" means the two that stand above it, not all the others.
  const meansTwo =
    lasts.filter((last) => !last).length > 2 &&
    texts.some(
      (text, index) =>
        references[index] === 'two' || /^(both|neither|begge)\b.*(above|oven)/i.test(text),
    );
  const keepsOrder =
    !shuffle ||
    namesNumber ||
    meansTwo ||
    references.includes('places') ||
    texts.some((text) => ABOUT_A_NEIGHBOUR.test(text));
  return keepsOrder ? 'fixed' : 'shuffled';
}

/** The options that a text such as "Both A and C" speaks of. */
function namedPositions(text: string, count: number): { index: number; byLetter: boolean }[] {
  if (!/(?<![A-Za-z\d])[A-Za-z\d](?![A-Za-z\d])/.test(text)) return [];
  const words = text.match(/[A-Za-zÀ-ÿ\d][\wÀ-ÿ+#'’-]*|[^\P{L}A-Za-zÀ-ÿ][^\P{L}A-Za-z]*/gu) ?? [];
  const isSign = (word: string): boolean =>
    word.length === 1 && (labelIndex(word) ?? Infinity) < count;
  const signs = [...new Set(words.filter(isSign))];
  const others = words.filter((word) => !isSign(word));
  const onlyJoins = others.every((word) => JOINING_WORD.test(word)) || areLinking(others);
  const capitals = signs.filter((sign) => /[A-Z]/.test(sign));
  const hasDigits = signs.some((sign) => /\d/.test(sign));

  let found: string[];
  if (signs.length > 1 && onlyJoins && (others.length > 0 || !hasDigits) && !/[=<>*/^]/.test(text))
    found = signs;
  else if (signs.length === 1 && onlyJoins && others.length > 0 && capitals.length === 1)
    found = signs;
  else if (capitals.length > 1 && words.length <= 8) found = capitals;
  else found = NAMED_OPTION.exec(text)?.slice(1, 2).filter(isSign) ?? [];
  return found.map((sign) => ({ index: labelIndex(sign) ?? 0, byLetter: !/\d/.test(sign) }));
}
