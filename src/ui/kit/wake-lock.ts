import { createEffect, onCleanup } from 'solid-js'

/** Keeps the screen on while `wanted`. Best effort: a browser may refuse, and drops the lock when the page hides. */
export function stayAwake(wanted: () => boolean): void {
  createEffect(() => {
    if (!wanted() || !('wakeLock' in navigator)) return
    let lock: Promise<WakeLockSentinel | undefined> | undefined
    function forget(): undefined {
      lock = undefined
    }
    function watch(held: WakeLockSentinel): WakeLockSentinel {
      held.addEventListener('release', forget)
      return held
    }
    function ask(): void {
      if (!document.hidden) lock ??= navigator.wakeLock.request('screen').then(watch, forget)
    }
    const listening = new AbortController()
    ask()
    // WebKit refuses a first request that follows no tap, as after a reload.
    for (const chance of ['visibilitychange', 'click'])
      document.addEventListener(chance, ask, { signal: listening.signal })
    onCleanup(() => {
      listening.abort()
      void lock?.then((held) => held?.release())
    })
  })
}
