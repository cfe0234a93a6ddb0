export const lms = {
  gradeRule: 'Tu nota es el porcentaje de aciertos de tu mejor ronda.',
  gradeShortRound: 'Si terminas una ronda antes de tiempo, cuenta como al menos {count} preguntas.',
  gradeQuizzesOnly: 'Solo puntúan los cuestionarios, no los juegos ni el repaso.',
  gradeRetry: 'Corregir los fallos no puntúa.',
  gradeOfRound: 'Esta ronda: {score} %.',
  gradeSoFar: 'Tu nota: {score} %.',
  gradeToPass: 'Necesitas un {score} % para aprobar.',
  gradePassed: 'Has aprobado.',
  roundNotGraded: 'Esta ronda es para practicar y no puntúa.',
  visitNotGraded:
    'Esta visita no puntúa. Para tener nota, vuelve al curso y empieza un nuevo intento.',
  noCourse: 'Esta visita no puntúa. Para tener nota, abre el cuestionario desde tu curso.',
  gradeNotSent:
    'Tus respuestas no han llegado al curso. Comprueba la conexión. Si este mensaje no desaparece, vuelve a abrir el cuestionario desde el curso.',
  playerFromCourse:
    'Juegas como la persona que ha iniciado sesión en el curso. Para cambiar, cierra la sesión del curso.',
};
