/** Adds the styles of a lazily loaded view. The Content-Security-Policy forbids a style tag. */
export function addStyles(css: string): void {
  const sheet = document.styleSheets[0];
  sheet?.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
