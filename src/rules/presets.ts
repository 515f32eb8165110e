import { dequal } from 'dequal/lite'
import { PRESET_NAMES, PRESETS, type PresetName, type Settings } from './settings'

/** The choices that make a preset what it is, among those of its game. A plug-in goes on either host. */
export const definingChoices = ({ maneuvers, extraAttacks, initiative, host }: Settings): Partial<Settings> => ({
  maneuvers,
  extraAttacks,
  initiative,
  ...(host && { host }),
})

export const presetsFor = ({ game }: Settings): PresetName[] =>
  PRESET_NAMES.filter((name) => PRESETS[name].game === game)

/** The preset whose defining choices these settings still make, if any. */
export const presetOf = (settings: Settings): PresetName | undefined =>
  presetsFor(settings).find((name) => dequal({ ...settings, ...definingChoices(PRESETS[name]) }, settings))
