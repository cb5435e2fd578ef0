export const bond = { of: 'Bond: {bond} of {most}' }
