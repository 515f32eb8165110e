import { registerSW } from 'virtual:pwa-register'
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

let activate: (() => Promise<void>) | undefined
let asked = false
/** Another page has brought the new build in, and this one need only reload. */
let superseded = false

export function goOffline(): void {
  if (!canWorkOffline) return
  activate = registerSW({
    onNeedRefresh: () => setUpdateReady(true),
    // Left to itself this reloads every open page, even one in mid-fight.
    onNeedReload: () => {},
  })
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (asked) location.reload()
    superseded = updateReady()
  })
  void navigator.serviceWorker.ready.then((registration) => {
    setOfflineReady(true)
    // An installed app can stay open for weeks. With no signal the check just fails.
    document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}))
  })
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
  if (superseded) return location.reload()
  asked = true
  await keepThisBuild()
  await activate?.()
}
