package org.dkpro.reward.experiments.report.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dkpro.reward.experiments.report.internal.ResultTable.Column;
import org.dkpro.reward.experiments.report.internal.ResultTable.Row;
import org.dkpro.reward.text.internal.Words;

/** Sets tables in Markdown and LaTeX, with each column's best figure in bold. */
final class TextTables {
  private static final Pattern MARKDOWN_SPECIAL = Pattern.compile("[\\\\`*_\\[\\]<>|&~$#]");
  private static final Pattern LATEX_SPECIAL = Pattern.compile("[\\\\{}$&#%_~^<>|\\[*ρ]");

  private TextTables() {}

  static String markdown(String name, List<ResultTable> tables) {
    StringBuilder out = new StringBuilder("# " + markdown(name) + "\n");
    for (ResultTable table : tables) {
      List<Column> columns = table.columns();
      out.append("\n## ").append(markdown(table.scope().title())).append("\n\n| System |");
      columns.forEach(column -> out.append(' ').append(markdown(column.heading())).append(" |"));
      out.append("\n|---|").append("--:|".repeat(columns.size())).append('\n');
      for (Row row : table.rows()) {
        out.append("| ").append(markdown(row.system())).append(" |");
        for (Column column : columns) {
          String figure = column.format(row.value(column));
          out.append(table.isBest(row, column) ? " **" + figure + "** |" : " " + figure + " |");
        }
        out.append('\n');
      }
      out.append('\n').append(markdown(table.note())).append('\n');
    }
    return out.toString();
  }

  /** The tables need no package. */
  static String latex(String name, List<ResultTable> tables) {
    StringBuilder out = new StringBuilder();
    for (ResultTable table : tables) {
      List<Column> columns = table.columns();
      out.append("\\begin{table}\n\\centering\n\\begin{tabular}{l")
          .append("r".repeat(columns.size()));
      out.append("}\n\\hline\nSystem");
      columns.forEach(column -> out.append(" & ").append(latex(column.heading())));
      out.append(" \\\\\n\\hline\n");
      for (Row row : table.rows()) {
        out.append(latex(row.system()));
        for (Column column : columns) {
          String figure = column.format(row.value(column)).replace("-", "$-$").replace("–", "--");
          out.append(" & ").append(table.isBest(row, column) ? "\\textbf{" + figure + "}" : figure);
        }
        out.append(" \\\\\n");
      }
      out.append("\\hline\n\\end{tabular}\n\\caption{");
      out.append(latex(name + ": " + table.scope().title() + ". " + table.note()));
      out.append("}\n\\end{table}\n");
    }
    return out.toString();
  }

  private static String markdown(String text) {
    return MARKDOWN_SPECIAL.matcher(Words.oneLine(text)).replaceAll("\\\\$0");
  }

  private static String latex(String text) {
    return LATEX_SPECIAL
        .matcher(Words.oneLine(text))
        .replaceAll(
            special ->
                Matcher.quoteReplacement(
                    switch (special.group()) {
                      case "\\" -> "\\textbackslash{}";
                      case "~" -> "\\textasciitilde{}";
                      case "^" -> "\\textasciicircum{}";
                      case "<", ">", "|" -> "$" + special.group() + "$";
                      case "[", "*" -> "{" + special.group() + "}";
                      case "ρ" -> "$\\rho$";
                      default -> "\\" + special.group();
                    }));
  }
}
