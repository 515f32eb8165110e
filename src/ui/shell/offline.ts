import { createSignal } from 'solid-js'

/** Where the service worker looks for a file that its own build does not have. Named in vite.config.ts too. */
export const EARLIER_BUILDS = 'sunder-earlier-builds'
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
