// Left to itself the bundler cuts the way to a first attack into a dozen files, which compress badly and are fetched in
// turn. This makes it two: one that every fight needs, and one for each game. It does the like for what comes next.

const FIRST = /index\.html$/
/** "undo-2" */
const ICON = /lucide\/.*\/icons\/([\w-]+)\./
const WITH_A_FIGHT = {
  d20: /games\/d20\/(?:play\.ts|view\.tsx|mill-road\.ts)$/,
  heartbreaker: /games\/heartbreaker\/(?:play|view|samples)\.ts$/,
}

/** Each of these takes what its screens need and no earlier file has, so no file imports a later one. */
const LATER = {
  dialogs: /\/(?:FightMenu|CombatantDialog|AffectDialog|LogDialog|Ending|Selecting)\.tsx$/,
  campaign: /\/(?:CampaignScreen|NewCampaign|UnderWay|PartyNews|EditDialog)\.tsx$/,
  monsters: /\/AddDialog\.tsx$/,
  review: /\/(?:ReviewScreen|HistoryScreen|NightScreen)\.tsx$/,
}

/** Lucide's index imports every icon, so an icon's importers are taken to be the modules that name it. */
function importersOf(id, graph) {
  const importers = graph.getModuleInfo(id)?.importers ?? []
  const icon = ICON.exec(id)?.[1]
  if (!icon) return importers
  const named = new RegExp(`\\b${icon.replaceAll('-', '')}\\b[^}]*} from .lucide`, 'i')
  return importers
    .flatMap((index) => importersOf(index, graph))
    .filter((user) => named.test(graph.getModuleInfo(user).code))
}

/** Whether a module is one of `roots`, or is imported by one, however indirectly. Lazy imports do not count. */
function isReachedFrom(roots, id, graph, seen = new Set()) {
  if (roots.test(id)) return true
  if (seen.has(id)) return false
  seen.add(id)
  return importersOf(id, graph).some((importer) => isReachedFrom(roots, importer, graph, seen))
}

/** The file that a module goes in, or null to leave it to the bundler. */
export function chunkOf(id, graph) {
  const games = Object.keys(WITH_A_FIGHT).filter((game) => isReachedFrom(WITH_A_FIGHT[game], id, graph))
  if (games.length > 1 || isReachedFrom(FIRST, id, graph)) return 'sunder'
  return games[0] ?? Object.keys(LATER).find((name) => isReachedFrom(LATER[name], id, graph)) ?? null
}
