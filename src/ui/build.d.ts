declare const __VERSION__: string
/** When this build was made. It tells one release's caches from another's. */
declare const __BUILT__: string
