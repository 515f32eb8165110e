import { lazy } from 'solid-js'

export const PowerPad = lazy(() => import('./PowerPad'))
export const RiderQuestion = lazy(() => import('./RiderQuestion'))
