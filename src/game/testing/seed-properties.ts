import fc from 'fast-check'

// Fixed, so that a failure is the same on every machine. PROPERTY_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 151) })
