import path from 'node:path'
import { LanguageFolders } from './folders.ts'

/** Scripts and tests all run in the project's folder. */
export const languages = new LanguageFolders(path.resolve('resources/languages'))
