import { lazy } from 'solid-js'

export const ExportDialog = lazy(() => import('./ExportDialog'))
export const DeleteDialog = lazy(() => import('./DeleteDialog'))
export const UnrecordedDialog = lazy(() => import('./UnrecordedDialog'))
