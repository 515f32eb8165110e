// An iPad says that it is a Mac.
export const onIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)

/** An installed iPhone app may not match the media query (WebKit bug 264218), and sets a property of its own. */
export const isInstalled =
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true)
