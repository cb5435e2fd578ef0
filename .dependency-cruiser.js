const TESTS = '\\.test\\.ts$|/testing/'
const VUE = 'node_modules/(vue|vue-router|pinia|@vue[^/]*)/'
const ELECTRON = 'node_modules/electron'

const forbid = (name, from, to) => ({
  name,
  severity: 'error',
  from: { path: from, pathNot: TESTS },
  to: typeof to === 'string' ? { path: to } : to,
})

/** A folder of `src` may import itself and the folders named. */
const layer = (name, ...inner) =>
  forbid(`${name}-layer`, `^src/${name}/`, {
    path: '^(src|e2e|bench|scripts)/',
    pathNot: `^src/(${[name, ...inner].join('|')})/`,
  })

export default {
  forbidden: [
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'imports-exist',
      severity: 'error',
      from: {},
      to: {
        couldNotResolve: true,
        // The build makes this file.
        pathNot: '^virtual:faces\\.css$',
      },
    },
    forbid('tests-stay-out-of-the-game', '^src/', { path: TESTS, pathNot: 'node_modules' }),

    layer('game'),
    layer('shared', 'game'),
    ...['main', 'preload', 'renderer', 'cli'].map((name) => layer(name, 'shared', 'game')),
    forbid('no-node', '^src/(game|shared|renderer)/', { dependencyTypes: ['core'] }),
    forbid('no-electron', '^src/(game|shared|renderer|cli)/', ELECTRON),
    forbid('no-vue', '^src/(game|shared|main|preload|cli)/', VUE),

    forbid('lib-knows-no-rules', '^src/game/lib/', '^src/game/(?!lib/)'),
    forbid('duels-know-no-mode', '^src/game/duel/', '^src/game/(adventure|classic|gauntlet)/'),
    forbid('storage-knows-no-game', '^src/main/storage/', '^src/(game|main/(?!storage|desktop))'),
    forbid(
      'formats-know-no-service',
      '^src/main/formats/',
      '^src/main/(?!formats|storage|desktop)',
    ),

    forbid('areas-stay-apart', '^src/renderer/screens/([^/]+)/', {
      path: '^src/renderer/screens/',
      pathNot: '^src/renderer/screens/$1/',
    }),
    forbid(
      'only-the-shell-knows-screens',
      '^src/renderer/(?!screens/|app/(App\\.vue|screens\\.ts)$)',
      '^src/renderer/screens/',
    ),
    forbid(
      'kits-know-no-components',
      '^src/renderer/(ui|input|audio|art)/',
      '^src/renderer/components/',
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.base.json' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
}
