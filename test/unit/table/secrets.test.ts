import { expect, test } from 'vitest'
import { WORLD } from '../../../src/storage/world'
import { secretsIn } from '../../browser/secrets'

test('the search for secrets passes over an id that holds a mark by chance', () => {
  const frames = ['0{"sid":"a4-Qk7_zzMgNx1RQAAAB"}', '40{"sid":"Zz-917-kQ2w8LmPxAAAC"}', '42[{"id":"0zzk3p91a8zzq2"}]']
  expect(secretsIn(frames)).toEqual([])
})

test('the search for secrets knows the shape of the app’s own ids', () => {
  const marked = WORLD.newId().replace(/..(.)$/, 'zz$1')
  expect(secretsIn([`42[{"id":"${marked}"}]`])).toEqual([])
})

test('the search for secrets finds every one, even if it is as long as an id', () => {
  const frame = '42[{"id":"0zzk3p91a8zzq2","name":"Zzghoul","note":"zzdoppelganger","text":"one\\nzzclaw","maxHp":917}]'
  expect(secretsIn([frame])).toEqual(['Zzghoul', 'zzdoppelganger', 'zzclaw', '917'])
})

test('the search for secrets finds a number however it is written, but not inside a longer one', () => {
  const frame = '42[{"at":1798744917000,"hp":912,"text":"917hp\\n903, worth 4,343 XP"}]'
  expect(secretsIn([frame])).toEqual(['912', '917', '903', '4,343'])
})
