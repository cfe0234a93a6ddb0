/** "dk" is Denmark's code and no language's, and a common slip for Danish. */
export function languageTag(written: string | undefined): string | undefined {
  return (
    written && Intl.getCanonicalLocales(written.replaceAll('_', '-').replace(/^dk$/i, 'da'))[0]
  );
}
