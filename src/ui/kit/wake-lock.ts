import { createEffect, onCleanup } from 'solid-js'

/** Keeps the screen on while `wanted`. Best effort: a browser may refuse, and drops the lock when the page hides. */
export function stayAwake(wanted: () => boolean): void {
  createEffect(() => {
    if (!wanted() || !('wakeLock' in navigator)) return
    let lock: Promise<WakeLockSentinel | undefined> | undefined
    const ask = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => undefined)
    }
    ask()
    document.addEventListener('visibilitychange', ask)
    onCleanup(() => {
      document.removeEventListener('visibilitychange', ask)
      void lock?.then((held) => held?.release())
    })
  })
}
