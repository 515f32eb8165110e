import { forecasts, type Job } from '../../forecast/forecast'

const FIRST_AFTER = 40
const THEN_EVERY = 200

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  let due = performance.now() + FIRST_AFTER
  for (const sharper of forecasts(job)) {
    if (performance.now() < due && sharper[0]?.fights !== job.fights) continue
    postMessage(sharper)
    due = performance.now() + THEN_EVERY
  }
})
