/** Newer syntax than these know is rewritten. */
export const BROWSERS = ['safari15', 'chrome100', 'firefox100'];
