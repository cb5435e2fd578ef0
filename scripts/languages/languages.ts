import path from 'node:path'
import { LanguageFolders } from '../../src/main/languages/folders.ts'

export const languages = new LanguageFolders(
  path.join(import.meta.dirname, '../../resources/languages'),
)
