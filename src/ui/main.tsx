import '@fontsource/atkinson-hyperlegible/latin-400.css'
import '@fontsource/atkinson-hyperlegible/latin-700.css'
import '@fontsource/grenze/latin-600.css'
import './kit/theme.css'
import './kit/layout.css'
import './kit/buttons.css'
import './kit/fields.css'
import './kit/sheet.css'
import { render } from 'solid-js/web'
import { App } from './App'
import { ignoreDoubleTaps } from './kit/double-tap'
import { listenForShortcuts } from './kit/shortcuts'
import { goOffline } from './shell/offline'

const root = document.getElementById('app')
if (root) render(App, root)
ignoreDoubleTaps()
listenForShortcuts()
// A browser that refuses a service worker leaves Sunder working online, and saying that it is not ready.
goOffline().catch(() => {})
