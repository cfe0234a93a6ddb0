// The words with which one option speaks of the others, a line for each group of languages.
// A closing * stands for any ending.

export const OPTION_WORDS = {
  all: `all none
    alle alles alt alla allt allir ingen inget inga intet geen niets kein* nichts kaikki mikään
    tous tout toute toutes aucun aucune todo todos toda todas ningun* ningún nenhum* nada tutt* nessun* totes tots cap toate niciun* nici
    wszystk* żadn* żaden všech* všetk* vše žádn* žiadn* sve svi ništa nijed* mind minden mindegyik* egyik
    все всё всі усі усе жод* ничего нічого ни никак* всичк* нито όλα όλες όλοι κανένα καμία τίποτα
    hepsi* tümü* hiçbiri* tất cả không semua* seluruh* tidak bukan tiada lahat wala yote zote hakuna
    كل كلها جميع* لا ليس همه همهٔ هیچ* تمام سب כל כולם כולן אף सभी सब कोई সব সবগুলো* সবকটি কোনটি* কোনোটি*
    都 全部 全 所有 均 皆 すべて 全て いずれ どれ 該当なし 모두 모든 전부 없음 없다 ทั้งหมด ทุก ไม่มี`,
  both: `both neither
    begge båda bägge beide beiden beides allebei molemmat kumpikaan ambos ambas entramb* ambele amândouă
    oba obie obydw* obě obje mindkét mindkettő оба обе обидв* двете ikisi* keduanya kedua pareho
    كلاهما كلا كلتا* دو دونوں שניהם שתיהן दोनों উভয়* 两者 兩者 二者 両方 どちら 둘 ทั้งสอง`,
  /** "Above", "these", "answers" and "right". */
  rest: `above previous preceding other others these them answer* option* choice* alternativ* apply correct* incorrect*
    ovenstående ovenfor ovennevnte ovannämnda ovanstående ovan nevnte nævnte disse dessa dem delar* delene svar* mulighed* rigtig* riktig* rätt korrekt* stämmer
    bovenstaand* bovengenoemd* voorgaand* hierboven deze antwoord* juist goed oben obig* genannt* antwort* davon richtig* falsch edellä yllä mainit* vaihtoehdo* näistä oikein
    dessus précédent* réponse* proposition* ces vraies anterior* acima arriba respuesta* resposta* respostes opcion* opción opç* corret* precedent* rispost* sopra quest* sus răspuns* variant* corect*
    powyższ* wymienion* odpowied* poprawn* prawidłow* nich výše vyššie uveden* odpově* odpove* možnost* správn* naveden* fenti* felsorolt* válasz* helyes
    выше* вище* перечислен* перелічен* перерахован* вариант* варіант* ответ* відповід* верн* правильн* них этих изброен* посочен* παραπάνω ανωτέρω απαντήσεις σωστ*
    yukarıda* seçenek* şık* bunlar* doğru* trên đáp phương đúng sai atas diatas jawaban* jawapan pilihan benar betul salah tersebut nabanggit itaas juu majibu
    سبق ذكر أعلاه الإجاب* الاجاب* الخيارات السابق* صحيح* موارد مورد گزینه* بالا فوق درست התשוב* תשוב* הנ״ל הנל לעיל נכונ* उपरोक्त उपर्युक्त इनमें सही विकल्प উপরের ওপরের সঠিক
    以上 上述 上面 前述 选项 選項 答案 正确 正確 对 對 错 錯 是 上記 選択肢 正しい 正解 当てはま 위 보기 정답 맞 옳 해당 이상 ข้างต้น กล่าวมา ข้อ ถูก ผิด`,
  place: `first second third fourth last former latter top bottom middle 1st 2nd 3rd 4th
    første første första anden andre andra tredje sidste siste sista eerste tweede derde laatste erste* zweite* dritte* letzte* ensimmäi* viimei*
    premi* deuxième troisième derni* primer* primeir* segund* tercer* terceir* últim* ultim* primo prima primi prime seconda secondo terza terzo primele
    pierwsz* drug* trzeci* ostatni* první poslední első utolsó перв* втор* трет* последн* перш* друг* останн* πρώτ* τελευταί*
    ilk birinci ikinci üçüncü son đầu cuối pertama terakhir الأول* الثاني* الأخير* اول دوم הראשונ* האחרונ* पहले पहला दूसरा अंतिम
    前 后 後 第一 第二 第三 最初 最後 처음 첫 앞 마지막 แรก สุดท้าย`,
  count: `two three four to tre två twee drie zwei drei kaksi deux trois dos tres dois duas três due două
    dwa dwie trzy dva dvě tři két kettő два две дві три δύο iki üç hai dua tiga اثنان שתי שני दो तीनों
    两 兩 二 三 2つ 3つ 두 세 สอง`,
  only: `only just kun bare bara endast alleen nur vain seulement uniquement solo sólo só apenas somente soltanto doar
    tylko pouze csak только лише тільки само μόνο sadece yalnız* chỉ hanya saja فقط רק केवल 只有 仅 僅 のみ だけ 만`,
  and: `and or nor og och eller både hverken varken en of und oder sowohl noch ja tai sekä et ou ni y e o sia și sau
    i oraz lub ani zarówno nebo és vagy и или і й та або και ή ve veya ile hem và hoặc dan atau at na
    و أو او یا اور ו או וגם और या तथा ও এবং 和 与 與 及 或 と 및 와 과 그리고 또는 และ หรือ`,
  filler: `the a are is one ones not
    de den det af av er är van het zijn der die das dem sind ist ei ovat on le la les des du ci sont est lo los las son es da das do as os são estão
    di del delle dei gli il sono è cele dintre mai sunt z ze są jest jsou je od sem az из з із є один одно одна от τα οι από είναι δύο
    her de da değil các án câu ý đều có nào những tiên yang ada satu satupun ng sa mga ya hapo
    ما مما من شيء شئ هر کدام یک ها های אחת אחד הן मे में से भी नहीं हैं है নয়
    不 项 項 个 個 说法 說法 的 者 各 非 の も でも ない です ません つ 番目 て る し 의 것 다 개 중 가지 번째 음 습니다 에 ที่ ต้อง`,
  /** Labels in other alphabets. Latin letters and digits are read apart, since options can show them. */
  letter: `а б в г д α β γ δ أ ا ب ج د الف وب وج ود א ב ג ד וב וג וד क ख ग घ अ ब स द ক খ গ ঘ
    甲 乙 丙 丁 ア イ ウ エ 가 나 ㄱ ㄴ ㄷ ㄹ ก ข ค ง`,
};
