/** The name of the release's folder. */
declare const RELEASE: string;
/** The SHA-256 of each file of the site, by its path. */
declare const FILES: Record<string, string>;
