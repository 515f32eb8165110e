import { createSignal } from 'solid-js'

/** A tab's name outlasts a reload, and goes when the tab does. So tomorrow's page loads nothing for a live table. */
export const SHARING_TAB = 'sunder-sharing'

/** Whether this tab runs a live table. */
export const [isSharing, setSharing] = createSignal(window.name === SHARING_TAB)
