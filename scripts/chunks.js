// Left to itself the bundler cuts the way to a first attack into a dozen files, which compress badly and are fetched in
// turn. This makes it two: one that every fight needs, and one for each game.

const FIRST = /index\.html$/
const WITH_A_FIGHT = {
  d20: /games\/d20\/(?:play\.ts|view\.tsx|samples\.ts)$/,
  heartbreaker: /games\/heartbreaker\/(?:play|view|samples)\.ts$/,
}

/** Whether a module is one of `roots`, or is imported by one, however indirectly. Lazy imports do not count. */
function isReachedFrom(roots, id, graph, seen = new Set()) {
  if (roots.test(id)) return true
  if (seen.has(id)) return false
  seen.add(id)
  return !!graph.getModuleInfo(id)?.importers.some((importer) => isReachedFrom(roots, importer, graph, seen))
}

/** The file that a module goes in, or null to leave it to the bundler. */
export function chunkOf(id, graph) {
  const games = Object.keys(WITH_A_FIGHT).filter((game) => isReachedFrom(WITH_A_FIGHT[game], id, graph))
  return games.length > 1 || isReachedFrom(FIRST, id, graph) ? 'sunder' : (games[0] ?? null)
}
