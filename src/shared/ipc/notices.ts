// Notices that either process may have to give.

import type { Notice } from '.'
import { say } from '../i18n/say'

export const historyLostNotice = (): Notice => ({ text: say('file.history-lost'), topic: 'history' })
