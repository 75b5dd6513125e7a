// Where offline files are kept. Another copy of the game, or another site, may share the origin.
export const cachePrefix = () => `liarsdice ${new URL("./", location).pathname} `;
export const cacheName = () => cachePrefix() + RELEASE.name;

/** The browser's service workers, if it has them and lets this page use them. */
export function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
