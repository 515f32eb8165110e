import { createSignal } from 'solid-js'

/** Where the service worker looks for a file that its own build does not have. Named in vite.config.ts too. */
const EARLIER_BUILDS = 'sunder-earlier-builds'
const PAGES_OPEN = 'sunder-pages'
const RETRY_EVERY = 10_000

const [offlineReady, setOfflineReady] = createSignal(false)
const [installFailed, setInstallFailed] = createSignal(false)
const [updateReady, setUpdateReady] = createSignal(false)

export { updateReady }

const canWorkOffline = 'serviceWorker' in navigator

/** With no signal, a page that has not been cached would not come back. */
export const canReload = (): boolean => offlineReady() || navigator.onLine

export function offlineText(): string {
  if (!canWorkOffline) return 'Sunder will not work offline from this address: that needs HTTPS or localhost.'
  if (offlineReady()) return 'Ready to work offline.'
  return installFailed() ? 'Not ready to work offline. Sunder will try again.' : 'Getting ready to work offline…'
}

/** Whether it was this page that asked for the update. No other is reloaded: it may be in mid-fight. */
let asked = false

/** Installs this build, or looks for a newer one. A first install that fails leaves no registration to update. */
async function fetchBuild(): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js')
  function look(): void {
    setOfflineReady(!!registration.active)
    if (registration.waiting && registration.active) setUpdateReady(true)
  }
  function watch(): void {
    const { installing } = registration
    installing?.addEventListener('statechange', () => {
      setInstallFailed(installing.state === 'redundant')
      look()
    })
  }
  registration.onupdatefound = watch
  watch()
  look()
  if (registration.active) await registration.update()
}

// With no signal, or a browser that refuses service workers, Sunder goes on working as it is.
const attempt = (): void => void fetchBuild().catch(() => setInstallFailed(true))

/** Clearing a site's storage may take its service worker too. */
export function checkOffline(): void {
  if (!canWorkOffline || import.meta.env.DEV) return
  setOfflineReady(false)
  attempt()
}

export function goOffline(): void {
  if (!canWorkOffline || import.meta.env.DEV) return
  navigator.serviceWorker.addEventListener('controllerchange', () => asked && location.reload())
  void navigator.serviceWorker.ready.then(() => setOfflineReady(true))
  attempt()
  setInterval(() => !offlineReady() && installFailed() && attempt(), RETRY_EVERY)
  addEventListener('online', attempt)
  // An installed app can stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || attempt())
  // A page that opens alone knows that no other needs an earlier build.
  void navigator.locks
    .request(PAGES_OPEN, { ifAvailable: true }, (alone) => alone && caches.delete(EARLIER_BUILDS))
    .then(() => navigator.locks.request(PAGES_OPEN, { mode: 'shared' }, () => new Promise(() => {})))
    .catch(() => {})
}

/** The new service worker deletes the old build's files, which other open pages have yet to load. */
async function keepThisBuild(): Promise<void> {
  const kept = await caches.open(EARLIER_BUILDS)
  const { scope } = await navigator.serviceWorker.ready
  for (const name of (await caches.keys()).filter((each) => each.endsWith(scope))) {
    const precache = await caches.open(name)
    for (const request of await precache.keys()) {
      const response = await precache.match(request)
      if (response) await kept.put(request, response)
    }
  }
}

export async function update(): Promise<void> {
  const { waiting } = await navigator.serviceWorker.ready
  // Another page has already brought the new build in.
  if (!waiting) return location.reload()
  // With no room for the copy, the update matters more than another page's unopened dialogs.
  await keepThisBuild().catch(() => {})
  asked = true
  waiting.postMessage({ type: 'SKIP_WAITING' })
}
