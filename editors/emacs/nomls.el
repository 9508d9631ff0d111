;;; nomls.el --- Rewrite hard-to-read nominalizations with Eglot  -*- lexical-binding: t; -*-

;; Version: 0.1.0
;; Package-Requires: ((emacs "29.1") (eglot "1.17"))
;; Keywords: wp, languages
;; SPDX-License-Identifier: MIT

;;; Commentary:

;; Connects Eglot to nomls, a language server that offers "We analysed
;; the data" for "We performed an analysis of the data", and turns
;; clauses into noun phrases.
;;
;; Turn on `nomls-mode' and open a chapter.  Flymake shows the hints,
;; and `eglot-code-actions' lists their rewrites.  `nomls-unpack' and
;; `nomls-nominalize' also work where there is no hint.
;;
;; Eglot runs one server for each buffer.  To keep texlab, see
;; `nomls-latex-companion'.

;;; Code:

(require 'eglot)
(require 'seq)

(defgroup nomls nil
  "Rewrite hard-to-read nominalizations."
  :group 'text)

(defcustom nomls-program "nomls"
  "The nomls program, which is also looked for in ~/.local/bin."
  :type 'string
  :risky t)

(defcustom nomls-latex-companion nil
  "The command of a LaTeX server to run beside nomls, such as (\"texlab\").
This needs the multiplexer rass, from the Python package rassumfrassum.
Set it before you turn on `nomls-mode'."
  :type '(repeat string)
  :risky t)

(defconst nomls--latex-modes
  '((latex-mode :language-id "latex")
    (LaTeX-mode :language-id "latex")
    (plain-tex-mode :language-id "latex")
    (plain-TeX-mode :language-id "latex"))
  "The modes that Emacs and AUCTeX choose for a LaTeX chapter.")

(defconst nomls--other-modes
  '((markdown-mode :language-id "markdown")
    (markdown-ts-mode :language-id "markdown")
    (org-mode :language-id "org")
    (rst-mode :language-id "rst")
    (typst-mode :language-id "typst")
    (typst-ts-mode :language-id "typst"))
  "The modes of the other markup formats.")

(defun nomls--find (program)
  "Return the file of PROGRAM, or else PROGRAM, for Eglot to report as missing."
  (let ((exec-path (append exec-path (list (expand-file-name "~/.local/bin")))))
    (or (executable-find program) program)))

(defun nomls--alone (&rest _)
  "Return the command for the server alone."
  (list (nomls--find nomls-program) "serve"))

(defun nomls--with-companion (&rest _)
  "Return the command for the server beside `nomls-latex-companion'."
  `(,(nomls--find "rass") "--" ,@nomls-latex-companion "--" ,@(nomls--alone)))

(defun nomls--register ()
  "Add nomls to `eglot-server-programs'."
  (let ((modes (append (unless nomls-latex-companion nomls--latex-modes) nomls--other-modes)))
    (push (cons modes #'nomls--alone) eglot-server-programs)
    (when nomls-latex-companion
      (push (cons nomls--latex-modes #'nomls--with-companion) eglot-server-programs))
    ;; HTML and YAML modes also derive from `text-mode': at the end, this leaves them their servers.
    (add-to-list 'eglot-server-programs (cons `(,@modes (text-mode :language-id "text")) #'nomls--alone) t)))

(defun nomls--unregister ()
  "Remove nomls from `eglot-server-programs'."
  (setq eglot-server-programs
        (seq-remove (lambda (entry) (memq (cdr entry) '(nomls--alone nomls--with-companion)))
                    eglot-server-programs)))

(defun nomls--ensure ()
  "Start Eglot if this buffer is a local file of prose."
  (when (and buffer-file-name
             (not (file-remote-p buffer-file-name))
             (or (seq-some #'derived-mode-p (mapcar #'car (append nomls--latex-modes nomls--other-modes)))
                 (and (eq major-mode 'text-mode) (file-name-extension buffer-file-name))))
    (eglot-ensure)))

;;;###autoload
(define-minor-mode nomls-mode
  "Check every file of prose that is opened from now on with nomls."
  :global t
  (nomls--unregister)
  (if (not nomls-mode)
      (remove-hook 'after-change-major-mode-hook #'nomls--ensure)
    (nomls--register)
    (add-hook 'after-change-major-mode-hook #'nomls--ensure)))

(defun nomls--offer (kind)
  "Offer the code actions of KIND for the region, or at point."
  ;; Left to itself, Eglot would apply a lone rewrite without showing it first.
  (let* ((actions (if (use-region-p)
                      (eglot-code-actions (region-beginning) (region-end) kind)
                    (eglot-code-actions (point) (point) kind)))
         (choices (or (mapcar (lambda (action) (cons (plist-get action :title) action)) actions)
                      (user-error "No rewrite here")))
         (title (completing-read (format-prompt "Rewrite" (caar choices)) choices nil t nil nil (caar choices))))
    (eglot-execute (eglot-current-server) (cdr (assoc title choices)))))

;;;###autoload
(defun nomls-unpack ()
  "Rewrite the nominalization at point, or in the region, with a verb."
  (interactive)
  (nomls--offer "refactor.rewrite.unpack"))

;;;###autoload
(defun nomls-nominalize ()
  "Rewrite the clause at point, or in the region, as a noun phrase."
  (interactive)
  (nomls--offer "refactor.rewrite.nominalize"))

(provide 'nomls)
;;; nomls.el ends here
