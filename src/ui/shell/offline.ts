import { registerSW } from 'virtual:pwa-register'
import { createSignal } from 'solid-js'

const [offlineReady, setOfflineReady] = createSignal(false)

export { offlineReady }

export const canWorkOffline = 'serviceWorker' in navigator

export function goOffline(): void {
  if (!canWorkOffline) return
  registerSW()
  void navigator.serviceWorker.ready.then(() => setOfflineReady(true))
}
