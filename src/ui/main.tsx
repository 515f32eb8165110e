import { registerBuiltInScreens } from './games/built-in'
import '@fontsource/atkinson-hyperlegible/latin-400.css'
import '@fontsource/atkinson-hyperlegible/latin-700.css'
import '@fontsource/grenze/latin-600.css'
import './kit/theme.css'
import './kit/layout.css'
import './kit/content.css'
import './kit/buttons.css'
import './kit/fields.css'
import './kit/dialog.css'
import { createRoot } from 'solid-js'
import { render } from 'solid-js/web'
import { App } from './App'
import { ignoreDoubleTaps } from './kit/double-tap'
import { takeDroppedFiles } from './kit/handed-files'
import { followKeyboard } from './kit/keyboard'
import { listenForShortcuts } from './kit/shortcuts'
import { goOffline } from './shell/offline'
import { guardUnsaved } from './shell/unsaved'

registerBuiltInScreens()
createRoot(guardUnsaved)
const root = document.getElementById('app')
if (root) render(App, root)
ignoreDoubleTaps()
listenForShortcuts()
followKeyboard()
takeDroppedFiles()
goOffline()
