export const site = {
  defaultTitle: '¿Cuánto sabes?',
  allQuizzes: 'Todos los temas',
  questions: { one: '{count} pregunta', other: '{count} preguntas' },
  learned: 'Te sabes {known} de {count}',
  home: 'Inicio',
  questionsFrom: 'Tema de las preguntas',
  loading: 'Cargando…',
  stuck:
    'La página no se ha cargado. Revisa la conexión y vuelve a cargarla. Si la has abierto como archivo, necesita un servidor web: ejecuta «quizmill preview».',
  loadFailed: 'Las preguntas no se han cargado',
  loadAdvice: 'Revisa la conexión. Tus respuestas no se han perdido.',
  tryAgain: 'Reintentar',
  unsaved: 'Este navegador no guarda tu progreso. Puedes jugar igualmente.',
  guest: 'Visitante',
  saveMended: 'Parte del progreso guardado estaba dañado. Se ha conservado lo que se podía leer.',
};
