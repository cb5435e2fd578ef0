// Outside Electron, importing the real package would start its download.
export default {}
