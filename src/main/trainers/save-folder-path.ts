import path from 'node:path'

export const saveFolderIn = (userData: string): string => path.join(userData, 'saves')
