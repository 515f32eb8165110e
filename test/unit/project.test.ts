import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')

test('the package asks for the Node that Vite does, and the README says which, and which browsers', () => {
  const [ours, vites] = ['package.json', 'node_modules/vite/package.json'].map(
    (path) => JSON.parse(read(path)).engines.node,
  )
  expect(ours).toBe(vites)
  for (const version of [...ours.match(/\d+\.\d+(?=\.)/g), 'iOS 16.4', 'Chrome 111'])
    expect(read('README.md')).toContain(version)
})

test('the Pages workflow tests before it publishes, on actions that run on Node 24', () => {
  const steps = parse(read('.github/workflows/pages.yml')).jobs.publish.steps.map(({ run, uses }) => run ?? uses)
  expect(
    steps.slice(
      0,
      steps.findIndex((step) => step.includes('upload-pages')),
    ),
  ).toContain('npm test')
  // Version 5 of each of the four is its first on Node 24.
  expect(steps.filter((step) => Number(step.split('@v')[1]) < 5)).toEqual([])
})
