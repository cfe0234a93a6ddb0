/** Words that start with a vowel's letter but not its sound, and the other way round. */
const SOUNDS_LIKE_CONSONANT =
  /^(eu|ewe|on(c?e\b)|u[bcfgkrst][aeiouy]|ukr|uni(?![mnd])|uy|US\b|UK\b)/i;
const SILENT_H = /^(hour|hono|hone(?=st)|heir)/i;

/** "an Italian", "a Ukrainian", "an hour". */
export function withArticle(words: string): string {
  const plain = words.normalize('NFD');
  const takesAn =
    SILENT_H.test(plain) ||
    (/^([aeiou]|8|1[18]\b)/i.test(plain) && !SOUNDS_LIKE_CONSONANT.test(plain));
  return `${takesAn ? 'an' : 'a'} ${words}`;
}
