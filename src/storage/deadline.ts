export class NotAnswering extends Error {}

/** Gives up after that many seconds. They are counted one by one, so the time a page spends frozen is not held against it. */
export function within<Value>(seconds: number, answer: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    let waited = 0
    const clock = setInterval(() => {
      if (++waited < seconds) return
      clearInterval(clock)
      reject(new NotAnswering())
    }, 1000)
    answer.finally(() => clearInterval(clock)).then(resolve, reject)
  })
}
