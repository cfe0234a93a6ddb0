/** The words of a text, without case, accents or punctuation. */
export function foldedWords(text: string): string[] {
  return (
    text
      .normalize('NFD')
      .replace(/[\u0300-\u036F]/g, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** Whether `phrase` stands in `text` as whole words. */
export function holdsPhrase(text: string, phrase: string): boolean {
  return ` ${foldedWords(text).join(' ')} `.includes(` ${foldedWords(phrase).join(' ')} `);
}
