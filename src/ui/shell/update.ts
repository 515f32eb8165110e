import { EARLIER_BUILDS } from './offline'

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

/** Brings in the build that is waiting. It reloads this page and no other, since another may be in mid-fight. */
export async function update(): Promise<void> {
  const { waiting } = await navigator.serviceWorker.ready
  // Another page has already brought the new build in.
  if (!waiting) return location.reload()
  // With no room for the copy, the update matters more than another page's unopened dialogs.
  await keepThisBuild().catch(() => {})
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload())
  waiting.postMessage({ type: 'SKIP_WAITING' })
}
