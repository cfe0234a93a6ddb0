export const DEFAULT_CONTENT = 'content';
export const DEFAULT_SITE = 'dist';
