export const players = {
  playersTitle: '¿Quién juega?',
  playersBlurb: 'En este dispositivo, cada persona tiene su propio progreso.',
  newPlayer: 'Nuevo perfil',
  changePlayer: 'Editar el perfil',
  changeNamed: 'Editar el perfil: {name}',
  nickname: 'Apodo',
  picture: 'Imagen',
  needName: 'Escribe primero un apodo.',
  nameTaken: 'Alguien ya usa ese apodo aquí.',
  save: 'Guardar',
  cancel: 'Cancelar',
  removePlayer: 'Borrar este perfil',
  removeWarning:
    'Todo el progreso de este perfil se borrará de este dispositivo. No se puede deshacer.',
  removeForGood: 'Borrar para siempre',
  backup: 'Copia de seguridad',
  backupWhy:
    'Guarda tu progreso en un archivo y ábrelo aquí desde otro dispositivo. Se suma a lo que ya haya, sin borrar nada.',
  saveMine: 'Guardar mi progreso',
  saveAll: 'Guardar todos los perfiles',
  openBackup: 'Abrir una copia',
  restored: 'Se ha añadido el progreso.',
  whoseBackup: 'Esta copia no tiene apodo. ¿De quién es?',
  someoneElse: 'De otra persona',
  notBackup: 'Ese archivo no es una copia completa de Quizmill. No se ha cambiado nada.',
  newerBackup:
    'Esa copia es de una versión más nueva. Actualiza primero este sitio. No se ha cambiado nada.',
  noRoom: 'En este navegador no cabía todo. Conserva el archivo, libera espacio y ábrelo otra vez.',
  offline: 'Sin conexión',
  topicSize: '{title} ({size} MB)',
  installAdvice:
    'Para instalar el sitio, elige «Añadir a pantalla de inicio» o «Instalar» en el menú del navegador. En un iPad, guarda antes una copia y ábrela en la aplicación instalada.',
};
