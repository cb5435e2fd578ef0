import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { failureIn, withoutEmptySecrets } from './builder.js'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.unstubAllEnvs()
})

async function configOn(platform, certificate = '') {
  vi.stubEnv('CSC_LINK', certificate)
  vi.stubEnv('CSC_NAME', '')
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform } }))
  vi.resetModules()
  return (await import('../../electron-builder.config.js')).default
}

const validate = (config) => validateConfiguration(config, { isEnabled: false })

test.each([
  ['win32', 'Grassy Fields'],
  ['darwin', 'Grassy Fields'],
  ['linux', 'grassy-fields'],
])("the configuration on %s fits electron-builder's schema", async (platform, productName) => {
  const config = await configOn(platform)
  expect(config.productName).toBe(productName)
  await expect(validate(config)).resolves.toBeUndefined()
})

test('the schema notices a misspelt fuse', async () => {
  const config = { ...(await configOn('linux')), electronFuses: { runAsNod: false } }
  await expect(validate(config)).rejects.toThrow(/electronFuses/)
})

test('macOS is signed ad hoc only when there is no certificate', async () => {
  expect((await configOn('darwin')).mac.identity).toBe('-')
  expect((await configOn('darwin', 'certificate.p12')).mac.identity).toBeUndefined()
})

test('macOS is signed again after the fuses, as a pull request gets no other signature', async () => {
  expect((await configOn('darwin')).electronFuses.resetAdHocDarwinSignature).toBe(true)
})

test('Windows is signed by Azure, or by a token, or not at all', async () => {
  async function windowsWith(variables) {
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
    const config = await configOn('win32')
    await validate(config)
    return config.win
  }
  expect(await windowsWith({ WIN_PUBLISHER: '', AZURE_SIGNING_ACCOUNT: '' })).toEqual({
    target: ['nsis', 'zip'],
  })
  expect((await windowsWith({ WIN_PUBLISHER: 'Ray' })).signtoolOptions).toEqual({
    certificateSubjectName: 'Ray',
  })
  const azure = await windowsWith({
    AZURE_SIGNING_ENDPOINT: 'https://signing.example',
    AZURE_SIGNING_ACCOUNT: 'account',
    AZURE_SIGNING_PROFILE: 'profile',
  })
  expect(azure.signtoolOptions).toBeUndefined()
  expect(azure.azureSignOptions).toEqual({
    endpoint: 'https://signing.example',
    codeSigningAccountName: 'account',
    certificateProfileName: 'profile',
    publisherName: 'Ray',
  })
})

test('only empty signing secrets are dropped', () => {
  const env = { CSC_LINK: '', APPLE_ID: '', WIN_CSC_LINK: 'certificate.pfx', OTHER: '' }
  expect(withoutEmptySecrets(env)).toEqual({ WIN_CSC_LINK: 'certificate.pfx', OTHER: '' })
})

test('a failure is told in one line, without its stack', () => {
  const output =
    '  ⨯ failed to build\n  ⨯ no route  failedTask=build stackTrace=Error\n    at get\n'
  expect(failureIn(output)).toBe('no route')
  expect(failureIn('starting\nout of memory\n')).toBe('out of memory')
})

test('the running game gives Windows the id that the installer gives its shortcuts', async () => {
  const { appId } = await configOn('win32')
  expect(readFileSync('src/main/index.ts', 'utf8')).toContain(`const APP_ID = '${appId}'`)
})
