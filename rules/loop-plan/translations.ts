// The protocol's terms in Spanish, Portuguese, French, German, Russian, Japanese, Chinese and
// Korean, as parts of patterns. In any other language the rules warn about what they cannot find.

export const TRANSLATED = {
  loop: "bucle|ciclo|boucle|schleife|цикл|ループ|循环|迴圈|루프",
  criteria:
    "criterio|critério|critère|kriteri|критери|受け?入れ?(?:基準|条件)|验收|驗收|수용 기준|인수 기준",
  verify: "vérif|comando|prüf|befehl|проверк|команда|検証|コマンド|验证|驗證|命令|검증|명령",
  outOfScope:
    "fuera del? alcance|fora d[eo] escopo|hors (?:du )?(?:périmètre|champ)|nicht im (?:umfang|scope)|außerhalb des|nicht-ziele|вне (?:рамок|объ[её]ма)|対象外|(?:スコープ|範囲)外|范围之?外|不在范围|非目标|범위 (?:외|밖)",
  engine: "motor|moteur|ejecutor|exécuteur|движок|исполнитель|エンジン|引擎|执行器|엔진",
  commit: "коммит|コミット|提交|커밋",
  branch: "\\bram[ao]s?\\b|zweig|ветк|ветвл|ブランチ|分支|브랜치",
  rollback:
    "reversi[oó]n|reversão|retour (?:en )?arrière|rückgängig|zurückroll|откат|ロールバック|切り戻し|回滚|回滾|롤백",
  improve:
    "mejorar|optimizar|refactorizar|melhorar|otimizar|refatorar|améliorer|optimiser|verbesser[nt]|optimier(?:en|t)|улучшить|оптимизировать|改善|最適化|高速化|优化|改进|重构|개선|최적화",
} as const;
