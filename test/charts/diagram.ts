import { ROUND_CHART } from '../../src/fight/round-chart'
import { allGames } from '../../src/games/whole-games'
import { nameOf, transitionsIn } from './transitions'

const indented = (lines) => lines.map((line) => `  ${line}`)

function statesIn({ initial, states }) {
  return [
    `[*] --> ${initial}`,
    ...Object.entries(states).flatMap(([name, state]) => {
      // Every resting state notes that it has been reached, which is not worth drawing.
      const entry = [state.entry ?? []]
        .flat()
        .filter(({ type }) => type !== 'reach')
        .map(nameOf)
      if (state.states) return [`state ${name} {`, ...indented(statesIn(state)), '}']
      return entry.length > 0 ? [`${name}: ${name} / ${entry.join(', ')}`] : []
    }),
  ]
}

function arrowOf({ path, target, guard, actions }) {
  const from = path.at(-1) ?? 'any'
  const label = [guard, actions.length > 0 && `/ ${actions.join(', ')}`].filter(Boolean).join(' ')
  return `${from} --> ${target?.split('.').at(-1) ?? from}${label ? `: ${label}` : ''}`
}

const diagramOf = (title, { config }) =>
  [
    `### ${title}`,
    '',
    '```mermaid',
    'stateDiagram-v2',
    ...indented([...statesIn(config), ...transitionsIn(config).map(arrowOf)]),
    '```',
  ].join('\n')

const GENERATED = /(?<=<!-- charts -->\n)[\s\S]*(?=<!-- end of charts -->)/

/** The architecture page, with its diagrams drawn afresh from the charts. */
export function withDiagrams(page) {
  if (!GENERATED.test(page)) throw new Error('The page has no place for the charts.')
  const diagrams = [
    diagramOf('The round', ROUND_CHART),
    ...allGames().map(({ name, questionChart }) => diagramOf(`The questions of \`${name}\``, questionChart)),
  ]
  return page.replace(GENERATED, () => `\n${diagrams.join('\n\n')}\n\n`)
}
