;;; emacs.el --- Edit chapter.tex as a writer would, and write what was seen to seen.json  -*- lexical-binding: t; -*-

(require 'cl-lib)

(defvar seen (make-hash-table :test #'equal))

(defun wait-for (what condition)
  (let ((deadline (+ (float-time) 120)) result)
    (while (not (setq result (funcall condition)))
      (when (> (float-time) deadline)
        (error "Timed out waiting for %s" what))
      (accept-process-output nil 0.2))
    result))

(defun text ()
  (buffer-substring-no-properties (point-min) (point-max)))

(defun diagnostic-from (source)
  (wait-for source (lambda ()
                     (flymake-start)
                     (seq-find (lambda (diagnostic) (string-prefix-p source (flymake-diagnostic-text diagnostic)))
                               (flymake-diagnostics)))))

(defun choose-first (word command &optional meanwhile)
  "Call COMMAND on WORD until the models have loaded; call MEANWHILE while its menu is open."
  (goto-char (point-min))
  (search-forward word)
  (backward-char 2)
  (let* ((last-nonmenu-event ?x)
         (chosen nil)
         (completing-read-function (lambda (_prompt choices &rest _)
                                     (when meanwhile (funcall meanwhile))
                                     (setq chosen (caar choices)))))
    (wait-for word (lambda ()
                     (with-demoted-errors "Asking again: %S" (call-interactively command))
                     chosen))))

(defun undo-once ()
  (undo-boundary)
  (let ((last-command nil))
    (undo-only))
  (undo-boundary))

(defun rewrite-and-undo (direction word command)
  (let ((before (text)))
    (choose-first word command)
    (wait-for "the rewrite" (lambda () (not (equal (text) before))))
    (puthash direction (text) seen)
    (undo-once)
    (puthash (concat direction " undone") (text) seen)))

(find-file "chapter.tex")
(run-hooks 'post-command-hook)          ; where `eglot-ensure' connects
(wait-for "the server" #'eglot-current-server)

(let ((hint (diagnostic-from "nomls")))
  (puthash "underlined" (buffer-substring-no-properties (flymake-diagnostic-beg hint) (flymake-diagnostic-end hint)) seen))
(when nomls-latex-companion
  (puthash "companion" (flymake-diagnostic-text (diagnostic-from "companion")) seen))

(rewrite-and-undo "nominalize" "collapsed" #'nomls-nominalize)
(rewrite-and-undo "unpack" "evaluation" #'eglot-code-actions)

(choose-first "evaluation" #'nomls-unpack (lambda () (beginning-of-line) (insert (getenv "TYPED"))))
(wait-for "the refusal" (lambda () (with-current-buffer "*Messages*" (string-search "has changed" (text)))))
(puthash "after stale choice" (text) seen)

(eglot-shutdown-all)
(let ((coding-system-for-write 'utf-8))
  (with-temp-file "seen.json" (json-insert seen)))
