// The names of our caches. Another copy of the game, or another site, may share the origin.
export const cachePrefix = () => `liarsdice ${new URL("./", location).pathname} `;
export const cacheName = () => cachePrefix() + RELEASE.name;
