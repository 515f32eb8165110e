import { createSignal } from 'solid-js'

/** Where the service worker looks for a file that its own build does not have. Named in vite.config.ts too. */
const EARLIER_BUILDS = 'sunder-earlier-builds'
const PAGES_OPEN = 'sunder-pages'

const [offlineReady, setOfflineReady] = createSignal(false)
const [updateReady, setUpdateReady] = createSignal(false)

export { updateReady }

const canWorkOffline = 'serviceWorker' in navigator

export function offlineText(): string {
  if (!canWorkOffline) return 'Sunder will not work offline from this address: that needs HTTPS or localhost.'
  return offlineReady() ? 'Ready to work offline.' : 'Getting ready to work offline…'
}

/** Whether it was this page that asked for the update. No other is reloaded: it may be in mid-fight. */
let asked = false

export async function goOffline(): Promise<void> {
  if (!canWorkOffline || import.meta.env.DEV) return
  navigator.serviceWorker.addEventListener('controllerchange', () => asked && location.reload())
  void navigator.serviceWorker.ready.then(() => setOfflineReady(true))
  const registration = await navigator.serviceWorker.register('sw.js')
  const look = (): void => void (registration.waiting && registration.active && setUpdateReady(true))
  const watch = (): void => registration.installing?.addEventListener('statechange', look)
  registration.addEventListener('updatefound', watch)
  watch()
  look()
  // An installed app can stay open for weeks. With no signal the check just fails.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}))
  // A page that opens alone knows that no other needs an earlier build.
  void navigator.locks
    .request(PAGES_OPEN, { ifAvailable: true }, (alone) => alone && caches.delete(EARLIER_BUILDS))
    .then(() => navigator.locks.request(PAGES_OPEN, { mode: 'shared' }, () => new Promise(() => {})))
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
  // With no room for the copy, the update matters more than another page's unopened sheets.
  await keepThisBuild().catch(() => {})
  asked = true
  waiting.postMessage({ type: 'SKIP_WAITING' })
}
