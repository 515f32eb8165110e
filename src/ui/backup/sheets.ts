import { lazy } from 'solid-js'

export const ExportSheet = lazy(() => import('./ExportSheet'))
export const DeleteSheet = lazy(() => import('./DeleteSheet'))
export const ImportSheet = lazy(() => import('./ImportSheet'))
export const UnrecordedSheet = lazy(() => import('./UnrecordedSheet'))
