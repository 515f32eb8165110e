import { playTheCrypt } from './crypt'
import { test } from './referee'

test('the crypt', ({ ref }) => playTheCrypt(ref))
